// Writes a picture of every view to screenshots/, at both widths, light and dark.

import { join } from "node:path";
import { ROOT, SCREENS, start } from "./browser.js";
import { eachView } from "./views.js";

const site = await start();
try {
  for (const [screen, options] of Object.entries(SCREENS)) {
    const { page } = await site.open(options);
    await eachView(page, async (view, colorScheme) => {
      const path = join(ROOT, `web/screenshots/${view}-${screen}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: (await page.locator("dialog").count()) === 0, animations: "disabled" });
    });
  }
} finally {
  await site.stop();
}
