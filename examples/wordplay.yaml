# Statements about statements, and about their wording.
blue:
  - Some statement with the word "black" is true
  - This statement has five words
white:
  - The gems are in the black box
  - The statement above is false
black:
  - The box with the most words is empty
answer: blue
