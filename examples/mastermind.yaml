symbols: [red, green, blue, yellow, orange, purple]
clues:
  - {guess: red red green green, placed: 1, misplaced: 0}
  - {guess: red blue yellow yellow, placed: 0, misplaced: 2}
  - {guess: blue orange green purple, placed: 1, misplaced: 2}
  - {guess: yellow purple green blue, placed: 2, misplaced: 2}
  - {guess: yellow blue green purple, placed: 1, misplaced: 3}
answer: purple yellow green blue
