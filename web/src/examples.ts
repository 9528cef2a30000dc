// A puzzle of each kind to try, as the text of its file.

import lock from "../../examples/lock.txt?raw";
import maze from "../../examples/maze.txt?raw";
import type { Kind } from "./protocol";

const boxes = `
blue: A box next to this box contains the gems
white: Only one box is true
black: The gems are not in the blue box
black: The blue box is false`;

const story = `
scene: knights
You meet three inhabitants: Ann, Bo and Cy.
Ann says, "Bo is a knave."
Bo says, "Ann and Cy are the same."
Cy says, "Either Bo is a knight or Ann is a knave."`;

export const EXAMPLES: Record<Kind, string> = { boxes, maze, code: lock, story };
