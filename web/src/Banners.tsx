// What the user must know before trusting the page with an answer, or with work.

import { useRegisterSW } from "virtual:pwa-register/preact";
import { downloadBackup } from "./backup";
import { changeOwnGame, PARLOR } from "./game";
import { edited } from "./history";
import { useDesk } from "./hooks";
import type { Entry } from "./library";
import type { About } from "./protocol";
import { same } from "./puzzle";
import { fitsBoxes } from "./sets";
import { isAllSaved } from "./store";

type Props = { entry: Entry; about?: About; isPlaying: boolean; hasEngine: boolean };

export function Banners({ entry, about, isPlaying, hasEngine }: Props) {
  // Another tab may take the new version first, and this one is reloaded only if it has nothing unsaved.
  const { needRefresh, updateServiceWorker } = useRegisterSW({ onNeedReload: () => isAllSaved() && location.reload() });
  const { add, boxes } = useDesk();
  const game = entry.game?.now;
  // The puzzle stays in the library as it came, so its own phrases are not lost.
  const leaveGame = () => add(entry.puzzle.now, { name: entry.name, blank: entry.blank, game: undefined });
  return (
    <>
      {!hasEngine && <p class="banner">The engine could not be loaded. Check the connection, and reload.</p>}
      {!isAllSaved() && (
        <p class="banner" role="alert">
          <span>This browser's storage is full or blocked, so closing this tab will lose your latest work.</span>
          <button type="button" onClick={downloadBackup}>
            Download it all
          </button>
        </p>
      )}
      {needRefresh[0] && isAllSaved() && (
        <p class="banner">
          <span>There is a new version of this page. Your work is kept.</span>
          <button type="button" onClick={() => updateServiceWorker()}>
            Use it now
          </button>
        </p>
      )}
      {entry.row && about && !fitsBoxes(entry, boxes) && (
        <p class="banner">
          This row was opened when the boxes were {entry.row.boxes.join(", ")}, so its statements now stand on other
          boxes. Open it again from its set.
        </p>
      )}
      {game && (
        <p class="banner">
          <span>
            This puzzle is read with{" "}
            {same(game, PARLOR) ? "no phrases or rules of yours" : "the phrases and rules that came with it"}.
          </span>
          <button type="button" onClick={leaveGame}>
            Use mine
          </button>
          {!same(game, PARLOR) && !isPlaying && (
            <button
              type="button"
              onClick={() => {
                changeOwnGame((own) => edited(own, game));
                leaveGame();
              }}
            >
              Make them mine
            </button>
          )}
        </p>
      )}
      {isPlaying && about?.dropsPhrases && (
        <p class="banner">Some of your phrases have errors, so they are not in use. Design mode shows where.</p>
      )}
    </>
  );
}
