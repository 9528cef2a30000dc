# The English of clues to a code.
version: 1
