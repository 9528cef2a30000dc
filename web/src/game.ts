// The user's own words and rules, which every puzzle is read with.

import { asHistory, fresh, type History } from "./history";
import { isText } from "./puzzle";
import { read, write } from "./store";

/** Each part is text as it was typed, and is empty while it is the Parlor's own. */
export const PARLOR = {
  phrases: "",
  /** Names, with commas between. */
  boxes: "",
  box: "",
  prize: "",
  /** One a line. */
  houseRules: "",
  /** `name=value`, with spaces between. */
  readings: "",
  /** Further lines of a `parlor.yaml`. */
  more: "",
  /** Datalog, for queries. */
  rules: "",
};

export type Game = typeof PARLOR;

/** What the engine loads. */
export type Setup = { phrases: string; settings: string };

export function isGame(value: unknown): value is Game {
  return Object.keys(PARLOR).every((part) => isText((value as Record<string, unknown> | null)?.[part]));
}

export const ownGame = (): History<Game> => asHistory(read("game"), isGame) ?? fresh(PARLOR);

export const changeOwnGame = (change: (game: History<Game>) => History<Game>) => write("game", change(ownGame()));

const items = (text: string, separator: string) =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

export const readingsOf = (game: Game): Record<string, string> =>
  Object.fromEntries(items(game.readings, " ").map((pair) => pair.split("=")));

export function setupOf(game: Game): Setup {
  const theme = Object.entries({ boxes: items(game.boxes, ","), box: game.box.trim(), prize: game.prize.trim() });
  const settings = {
    theme: Object.fromEntries(theme.filter(([, value]) => value.length > 0)),
    house_rules: items(game.houseRules, "\n"),
    readings: readingsOf(game),
  };
  // JSON is YAML too. The user's own lines come first, so that a message gives their numbers.
  const set = Object.entries(settings).filter(([, value]) => Object.keys(value).length > 0);
  const lines = [game.more.trimEnd(), ...set.map(([key, value]) => `${key}: ${JSON.stringify(value)}`)];
  return { phrases: game.phrases, settings: lines.filter(Boolean).join("\n") };
}
