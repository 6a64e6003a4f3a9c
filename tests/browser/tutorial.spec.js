// The manual's tutorial, followed as it is written.

import { followTutorial } from "../../scripts/lib/pictures/tutorial.js";
import { test } from "./table.js";

test.use({ viewport: { width: 1280, height: 760 } });

test("the tutorial leads to a balanced, printed and shared scene", async ({ friend, page, player }) => {
  await page.goto(player.url);
  await followTutorial(page, friend.page);
});
