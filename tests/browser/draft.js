// Moves about a draft in the Studio.

export async function open(player, start = /^Small template/) {
  await player.page.goto(`${player.url}#/studio`);
  await player.tap(start);
  await player.button("No problems").waitFor();
}

/** Goes to a page of the open pack, as its link would. */
export async function turnTo(page, rest) {
  await page.evaluate(
    (rest) => (location.hash = `${location.hash.split("/").slice(0, 3).join("/")}/${rest}`),
    rest,
  );
}

export async function exported(player) {
  await turnTo(player.page, "");
  return JSON.parse(await player.download("Export"));
}
