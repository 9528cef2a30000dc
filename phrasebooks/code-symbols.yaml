# Short ways to list the `symbols` of a code puzzle.

# Names for whole ranges, in lower case.
named_ranges: {digits: 0-9, numbers: 0-9, letters: A-Z}
# What may stand between the two ends of a range, in the order to try them.
range_marks: ['-', '–', '...', '..', '…', ' to ']
