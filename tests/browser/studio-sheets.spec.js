import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { faultsOfScreen } from "./audit.js";
import { exported, open as startDraft, turnTo } from "./draft.js";
import { expect, test } from "./table.js";

const field = (page, name) => page.getByLabel(name, { exact: true });
const column = (page, name) => page.getByRole("dialog").getByRole("combobox", { name, exact: true });
const guess = (page, name) => column(page, name).locator("option:checked");
const outcome = (page) => page.locator(".import-outcome");

async function open(player, rest, start) {
  await startDraft(player, start);
  await turnTo(player.page, rest);
}

async function chooseFile(player, name, bytes) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap("Choose a file")]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
}

/** An OpenDocument workbook. Each sheet is rows of cells that are parted by commas. */
function ods(sheets) {
  const cell = (text) =>
    `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
  const row = (line) => `<table:table-row>${line.split(",").map(cell).join("")}</table:table-row>`;
  const table = ([name, rows]) => `<table:table table:name="${name}">${rows.map(row).join("")}</table:table>`;
  return zipSync({
    mimetype: strToU8("application/vnd.oasis.opendocument.spreadsheet"),
    "META-INF/manifest.xml": strToU8("<manifest:manifest/>"),
    "content.xml": strToU8(`<office:body>${Object.entries(sheets).map(table).join("")}</office:body>`),
  });
}

function paste(input, text) {
  return input.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    input.focus();
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("a column's guess is changed with a tap, and is remembered", async ({ page, player }) => {
  await open(player, "roles/1");
  await player.tap("Paste or import");
  await field(page, "Cells").fill("Card\tPower\tQty\tArt\n<b>Nick</b>\t2\t3\ta.png\nPierce\t6\t0\tb.png");
  await expect(guess(page, "Qty")).toHaveText("Copies");
  await expect(guess(page, "Power")).toHaveText("Choose…");
  await expect(outcome(page)).toContainText(
    'Which column is Shot? New rows need it, and it could be "Power"',
  );
  await expect(player.button("Import")).toBeDisabled();
  await column(page, "Power").selectOption("Shot");
  await expect(outcome(page).locator(".added li")).toHaveText(["<b>Nick</b> ×3"]);
  await expect(outcome(page).locator(".removed li")).toHaveCount(3);
  await expect(outcome(page)).toContainText('The column "Art" is left out');
  expect(await faultsOfScreen(page)).toEqual([]);
  await column(page, "Card").selectOption("Leave out");
  await player.tap("Import");
  expect((await exported(player)).roles[1].cards).toEqual([{ numbers: [2], copies: 3 }]);

  await page.reload();
  await turnTo(page, "roles/1");
  await player.tap("Paste or import");
  await chooseFile(player, "deck.csv", "Power,Card\n4,Graze");
  await expect(guess(page, "Power")).toHaveText("Shot");
  await expect(outcome(page).locator(".added li")).toHaveText(["Card 4"]);
});

/** Runs in the page: for each header of the grid, the texts that are drawn below it. */
function cellsUnderHeaders(grid) {
  const cells = [...grid.querySelectorAll("td")].filter((cell) => cell.checkVisibility());
  return [...grid.querySelectorAll("thead th:has(select)")].map((head) => {
    const { left, right } = head.getBoundingClientRect();
    const isBelow = (box) => Math.abs(box.left - left) < 1 && Math.abs(box.right - right) < 1;
    const below = cells.filter((cell) => isBelow(cell.getBoundingClientRect()));
    return [head.querySelector("span"), ...below].map((own) => own.textContent).join(" ");
  });
}

test("each cell is drawn under its own header, whichever columns are left out", async ({ page, player }) => {
  await open(player, "enemies");
  await player.tap("Paste or import");
  await field(page, "Cells").fill("Name,XP,HP,Armour\nToad,50,3,1");
  const drawn = () => page.locator(".import-grid").evaluate(cellsUnderHeaders);
  const right = ["Name Toad", "XP 50", "HP 3", "Armour 1"];
  await expect(guess(page, "XP")).toHaveText("Leave out");
  expect(await drawn()).toEqual(right);
  await column(page, "XP").selectOption("Health");
  await expect(guess(page, "HP")).toHaveText("Leave out");
  expect(await drawn()).toEqual(right);
  for (const name of ["XP", "HP"]) await expect(column(page, name)).toHaveCSS("background-image", /gradient/);
});

test("a workbook's sheet is chosen, and the role is asked once", async ({ page, player }) => {
  const book = ods({ Notes: ["Ideas,Later"], Beasts: ["Name,HP", "Eel,3", "Gnat,1"] });
  await open(player, "enemies");
  await player.tap("Paste or import");
  await chooseFile(player, "bog.ods", book);
  await column(page, "Sheet").selectOption("Beasts");
  await expect(outcome(page).getByRole("listitem")).toHaveText([/^Which role/]);
  await column(page, "Role of new enemies that name none").selectOption("Archer");
  await expect(outcome(page).locator(".added li")).toHaveText(["Eel", "Gnat"]);
  await player.tap("Import", "Paste or import");
  await chooseFile(player, "bog.ods", book);
  await expect(outcome(page)).toContainText("Nothing changes");
  await player.tap("Close");
  const pack = await exported(player);
  expect(pack.enemies.slice(1).map(({ role }) => role)).toEqual([pack.roles[1].id, pack.roles[1].id]);
});

test("a table's first row can be made its header", async ({ page, player }) => {
  await open(player, "tables");
  await player.tap("New table", "Paste or import");
  await field(page, "Cells").fill("Treasure\nCoin\nGem");
  await expect(outcome(page).locator(".added li")).toHaveCount(3);
  await page.getByRole("switch", { name: "The first row is a header" }).click();
  await column(page, "Treasure").selectOption("Name");
  await expect(outcome(page).locator(".added li")).toHaveText(["Coin (weight 1)", "Gem (weight 1)"]);
});

test("a whole pack goes out as a workbook, and comes back as one edit", async ({ page, player }) => {
  await open(player, "");
  const before = await exported(player);
  await player.tap("Workbook");
  const book = await player.download("Export workbook");
  await chooseFile(player, "pack.xlsx", book);
  await expect(page.locator(".import-tab small")).toHaveText(Array(3).fill(/: Nothing changes$/));

  const parts = unzipSync(book);
  const edit = (name, old, next) => (parts[name] = strToU8(strFromU8(parts[name]).replace(old, next)));
  edit("xl/sharedStrings.xml", ">Bandit<", ">Brigand<");
  edit("xl/worksheets/sheet3.xml", "<v>5</v>", "<v>9</v>");
  edit("xl/workbook.xml", "Deck Archer", "Deck Arhcer");
  await chooseFile(player, "pack.xlsx", zipSync(parts));
  await expect(outcome(page)).toContainText('the nearest is "Deck Archer"');
  await expect(player.button("Import")).toBeDisabled();
  await column(page, "Goes into").selectOption("Deck of Archer");
  await expect(outcome(page).locator(".added li")).toHaveText(["Card 9 ×2"]);
  await expect(page.locator(".import-tab").last()).toContainText("adds Card 9 ×2, removes Card 5 ×2");
  expect(await faultsOfScreen(page)).toEqual([]);
  await player.tap("Import");
  const after = await exported(player);
  expect([after.enemies[0].name, after.roles[1].cards[2].numbers]).toEqual(["Brigand", [9]]);
  await player.tap(/^Undo/);
  expect(await exported(player)).toEqual(before);
});

test("a workbook that is damaged or inflates is refused, and the Studio goes on", async ({
  page,
  player,
}) => {
  await open(player, "enemies");
  await player.tap("Paste or import");
  const book = ods({ Enemies: ["Name,HP", "Bandit,9"] });
  await chooseFile(player, "cut.ods", book.slice(0, 200));
  await expect(page.getByRole("dialog")).toContainText("This is damaged");
  await chooseFile(player, "bomb.xlsx", zipSync({ "xl/workbook.xml": new Uint8Array(31_000_000) }));
  await expect(page.getByRole("dialog")).toContainText("is larger than 30 MB");
  await chooseFile(player, "whole.ods", book);
  await expect(outcome(page).locator(".changed li")).toHaveText([/^Bandit \(Health \d → 9\)$/]);
});

test("a paste into the deck's grid fills from its cell", async ({ page, player }) => {
  await open(player, "roles/0");
  await paste(field(page, "Card 2, Haymaker"), "7\t1\t9\n");
  await expect(page.getByText(/^Nothing was pasted/).first()).toBeVisible();
  await paste(field(page, "Card 2, Haymaker"), "7\t3\r\n8\t4\r\n");
  await expect(field(page, "Card 2, Haymaker")).toHaveValue("7");
  await paste(field(page, "Card 2, Haymaker"), "7\t1\t9\n");
  await paste(field(page, "Card 1, Jab"), "Jab\tHaymaker\n1\t1");
  await expect(outcome(page)).toContainText("1 card replaces 11");
  expect(await page.getByRole("dialog").textContent()).not.toContain("Nothing was pasted");
  await player.tap("Close");
  expect((await exported(player)).roles[0].cards.slice(0, 4)).toEqual([
    { numbers: [1, 2], reshuffle: true },
    { numbers: [2, 7], copies: 3 },
    { numbers: [3, 8], copies: 4 },
    { numbers: [4, 5], copies: 2 },
  ]);
});
