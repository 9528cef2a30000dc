// axe-core finds nothing serious in any view.

import assert from "node:assert/strict";
import axe from "axe-core";
import { BOTH, scenarios } from "./browser.js";
import { eachView } from "./views.js";

const { scenario } = await scenarios();

scenario(
  "no view has a serious fault, or is wider than the screen",
  async (page) => {
    await page.evaluate(axe.source);
    const faults = [];
    await eachView(page, async (view, colorScheme) => {
      const found = await page.evaluate(async () => {
        // A colour that is still changing would be measured halfway.
        for (const animation of document.getAnimations()) animation.cancel();
        const { violations } = await window.axe.run({ resultTypes: ["violations"] });
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        const width = document.documentElement.scrollWidth > document.documentElement.clientWidth ? ["too wide"] : [];
        return [...serious.map(({ id, nodes }) => `${id} at ${nodes[0].target}`), ...width];
      });
      faults.push(...found.map((fault) => `${view}, ${colorScheme}: ${fault}`));
    });
    assert.deepEqual(faults, []);
  },
  BOTH,
);
