// The game's own words, house rules and readings.

import { download } from "../files";
import { readingsOf, setupOf } from "../game";
import { Area, Messages } from "../widgets";
import type { GameProps } from "./Tools";

const WORDS = [
  ["boxes", "The boxes' names", "blue, white, black"],
  ["box", "What one is called", "box"],
  ["prize", "The prize", "gems"],
] as const;

export function Settings({ game, about, onEdit }: GameProps) {
  const chosen = readingsOf(game);
  const { settings } = setupOf(game);
  const choose = (name: string, value: string) => {
    const pairs = Object.entries({ ...chosen, [name]: value }).filter(([, value]) => value);
    onEdit("readings", pairs.map((pair) => pair.join("=")).join(" "));
  };
  return (
    <div class="halves">
      <div class="stack">
        <div class="settings">
          {WORDS.map(([part, label, usual]) => (
            <label key={part}>
              {label}
              <input
                autocapitalize="off"
                placeholder={usual}
                value={game[part]}
                onInput={(event) => onEdit(part, event.currentTarget.value)}
              />
            </label>
          ))}
        </div>
        <Area
          label="House rules, one a line"
          placeholder={"At least one box is true\nAt least one box is false"}
          value={game.houseRules}
          onInput={(text) => onEdit("houseRules", text)}
        />
        <Area
          isCode
          label="More settings, in YAML"
          placeholder={"layout: ring\nprizes: 2"}
          value={game.more}
          onInput={(text) => onEdit("more", text)}
        />
        <div class="stack" aria-live="polite" aria-busy={about.pending}>
          <Messages messages={about.value?.settingFaults} />
        </div>
        <div class="row">
          <button type="button" disabled={!settings} onClick={() => download("parlor.yaml", `${settings}\n`)}>
            Download for the command line
          </button>
        </div>
      </div>
      <div class="stack">
        <p class="quiet">Players read some wording in two ways. Choose one, and no lint warns of it.</p>
        {about.value?.readings.map(({ name, values, about }) => (
          <label key={name} class="row spread reading-choice">
            <span class="sentence small">{about}</span>
            <select value={chosen[name] ?? ""} onChange={(event) => choose(name, event.currentTarget.value)}>
              <option value="">usual: {values[0]}</option>
              {values.map((value) => (
                <option key={value}>{value}</option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </div>
  );
}
