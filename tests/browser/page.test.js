// The page in headless Chromium, as a player would use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import {
  DESKTOP,
  PHONE,
  accessibilityFaults,
  launchBrowser,
  openPage,
  startServer,
} from "./launch.js";
import { PUZZLE, answerFor, commandJson, samplePath } from "./serving.js";

const SOLUTION = JSON.parse(commandJson("explain", PUZZLE)).solution;
const OPEN_CELL = PUZZLE.indexOf(".");

const cellOf = (page, index) => page.getByRole("gridcell").nth(index);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const waitForText = (page, id, hasText) => page.locator(id, { hasText }).waitFor();

/** The digits of one kind that the board shows. */
const shown = (page, kind) =>
  page.$$eval(
    "[role=gridcell]",
    (cells, name) =>
      cells.map((cell) => (cell.classList.contains(name) ? cell.textContent : ".")).join(""),
    kind,
  );

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path(), "latin1");
}

const waitForPicture = (page, id) =>
  page
    .locator(id)
    .and(page.locator("[src]"))
    .evaluate((image) => image.decode());

async function assertUsable(page) {
  assert.deepEqual(await accessibilityFaults(page), []);
  assert.ok(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width,
  );
}

/** Pastes or drops what the page itself draws from the samples: several side by side, enlarged. */
const deliverSheet = (page, type, names, side) =>
  page.evaluate(
    async (sheet) => {
      const canvas = new OffscreenCanvas(sheet.side * Math.max(1, sheet.names.length), sheet.side);
      const pen = canvas.getContext("2d");
      for (const [index, name] of sheet.names.entries()) {
        const picture = await createImageBitmap(await (await fetch(`/samples/${name}`)).blob());
        const scale = sheet.side / Math.max(picture.width, picture.height);
        pen.drawImage(
          picture,
          index * sheet.side,
          0,
          picture.width * scale,
          picture.height * scale,
        );
      }
      const data = new DataTransfer();
      data.items.add(new File([await canvas.convertToBlob({ type: "image/jpeg" })], "sheet.jpg"));
      document.dispatchEvent(
        sheet.type === "drop"
          ? new DragEvent("drop", { dataTransfer: data })
          : new ClipboardEvent("paste", { clipboardData: data }),
      );
    },
    { type, names, side },
  );

describe("the page", () => {
  let server, browser;
  before(async () => ([server, browser] = await Promise.all([startServer(), launchBrowser()])));
  after(() => Promise.all([browser.close(), server.stop()]));

  /** Runs a story in a new tab, which must end with no script error and no outside request. */
  const story = (name, options, fragment, run) =>
    it(name, async () => {
      const page = await openPage(browser, options);
      page.on("request", (request) => {
        if (!request.url().includes(server.address.origin)) page.problems.push(request.url());
      });
      await page.goto(`${server.address}${fragment}`);
      await run(page);
      assert.deepEqual(page.problems, []);
      await page.close();
    });

  for (const [device, options] of [
    ["phone", PHONE],
    ["dark desktop", { ...DESKTOP, colorScheme: "dark" }],
  ]) {
    story(
      `goes from a photo through a correction to a hint and a download on a ${device}`,
      options,
      "",
      async (page) => {
        await assertUsable(page);
        await press(page, "Newspaper");
        await waitForPicture(page, "#photo");
        assert.equal(await shown(page, "given"), PUZZLE);

        const right = SOLUTION[OPEN_CELL];
        await cellOf(page, OPEN_CELL).click();
        await press(page, right === "1" ? "2" : "1");
        await assertUsable(page);
        await press(page, "Check my work");
        await page.locator("#help[data-tone=bad]").waitFor();
        await press(page, "Back to the board");
        assert.match(await cellOf(page, OPEN_CELL).getAttribute("aria-label"), /entry \d, wrong/);
        await press(page, right);
        await press(page, "To given");
        assert.equal((await shown(page, "given"))[OPEN_CELL], right);

        await press(page, "Hint");
        await waitForText(page, "#help-kicker", "Hint 1 of 3");
        assert.equal(await page.locator("#lesson").isVisible(), false);
        await press(page, "Tell me more");
        await press(page, "Show me how");
        await waitForText(page, "#help-kicker", "Hint 3 of 3");
        await waitForPicture(page, "#diagram");
        await assertUsable(page);
        assert.match(await download(page, "Download diagram"), /^.PNG/);
        assert.match(await download(page, "Download the tutorial"), /^<!doctype html/i);

        await page.locator("#slider").evaluate((slider) => {
          slider.value = slider.max;
          slider.dispatchEvent(new Event("input"));
        });
        await page.locator("#help-action").click();
        await page.locator("#board .entry").waitFor();
        const entries = await shown(page, "entry");
        assert.ok([...entries].every((digit, cell) => digit === "." || digit === SOLUTION[cell]));
        await page.reload();
        assert.equal(await shown(page, "entry"), entries);
      },
    );
  }

  story("works by keyboard alone", DESKTOP, "", async (page) => {
    await page.getByRole("button", { name: "Type on a board" }).press("Enter");
    await page.keyboard.type(PUZZLE);
    assert.equal(await shown(page, "given"), PUZZLE);
    await page.getByRole("radio", { name: "Given" }).press("ArrowRight");
    await cellOf(page, OPEN_CELL).press("Shift+Digit4");
    await page.keyboard.press("Shift+Digit7");
    await waitForText(page, "#spoken", "empty, notes 4 7");
    await page.keyboard.press("Control+z");
    await page.reload();
    assert.match(await cellOf(page, OPEN_CELL).getAttribute("aria-label"), /notes 4$/);
    await cellOf(page, PUZZLE.search(/\d/)).press("Delete");
    assert.equal(await shown(page, "given"), PUZZLE);
    await page.keyboard.press("h");
    await page.locator("#help:focus").waitFor();
    await page.keyboard.press("Escape");
    await page.locator("#hint:focus").waitFor();
  });

  story(
    "walks the solution, opens a lesson and copies the puzzle",
    { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] },
    `#givens=${PUZZLE}`,
    async (page) => {
      await press(page, "Copy the puzzle string");
      await waitForText(page, "#status", "Copied");
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), PUZZLE);
      await press(page, "Fill in all notes");
      await page.locator(".noted").first().waitFor();
      await press(page, "Walk through the solution");
      await press(page, "Next step");
      await waitForText(page, "#help-kicker", "step 2 of");
      const [lesson] = await Promise.all([
        page.context().waitForEvent("page"),
        page.locator("#lesson").click(),
      ]);
      await lesson.locator("h1").waitFor();
      await page.locator("#slider").press("End");
      await page.locator("#help-action").click();
      await press(page, "Check my work");
      await page.locator("#help[data-tone=good]").waitFor();
      assert.equal(await page.locator(".noted").count(), 0);
      assert.equal((await page.getByRole("gridcell").allTextContents()).join(""), SOLUTION);
    },
  );

  story("keeps the board when an upload is bad", PHONE, `#givens=${PUZZLE}`, async (page) => {
    await press(page, "New puzzle");
    const buffer = readFileSync(samplePath("newspaper.jpg")).subarray(0, 300);
    await page.locator("#file").setInputFiles({ name: "cut.jpg", mimeType: "image/jpeg", buffer });
    await waitForText(page, "#problem", /JPEG/);
    await page.locator("#text").fill(":0000:x:" + PUZZLE + ":<b>x</b>::");
    await press(page, "Read the text");
    await waitForText(page, "#problem", "Line 1");
    await assertUsable(page);
    await press(page, "Close");
    await deliverSheet(page, "paste", [], 400);
    await press(page, "Mark the corners");
    await page.getByRole("dialog", { name: "Mark the grid" }).waitFor();
    await press(page, "Close");
    assert.equal(await shown(page, "given"), PUZZLE);
  });

  story(
    "points at the givens that clash",
    PHONE,
    `#givens=${"55".padEnd(81, "0")}`,
    async (page) => {
      await press(page, "Hint");
      await waitForText(page, "#help-title", "Check the givens");
      assert.equal(await shown(page, "named"), "55".padEnd(81, "."));
    },
  );

  story("shrinks a large picture, and offers each of its grids", DESKTOP, "", async (page) => {
    await deliverSheet(page, "drop", ["newspaper.jpg", "screenshot.png"], 1500);
    await page.locator("#grids").selectOption({ index: 1 });
    assert.equal(await shown(page, "given"), answerFor("screenshot.png").givens);
    await page.locator("#grids").selectOption({ index: 0 });
    assert.equal(await shown(page, "given"), PUZZLE);
    await press(page, "Corners");
    await waitForPicture(page, "#corners-photo");
    assert.equal(await page.locator("#corners-photo").evaluate((sent) => sent.naturalWidth), 2400);
  });

  story("reads the grid where its corners are dragged", DESKTOP, "", async (page) => {
    await page.locator("#file").setInputFiles(samplePath("newspaper.jpg"));
    await press(page, "Corners");
    const handle = page.getByRole("button", { name: "Corner 1" });
    await handle.hover();
    const start = await handle.boundingBox();
    await page.mouse.down();
    await page.mouse.move(start.x + start.width / 2 - 3, start.y + start.height / 2 - 2);
    await page.mouse.up();
    assert.equal(Math.round(start.x - (await handle.boundingBox()).x), 3);
    const scanned = page.waitForResponse(/api\/scan\?corners=/);
    await press(page, "Read this grid");
    assert.ok((await scanned).ok());
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    assert.equal(await shown(page, "given"), PUZZLE);
  });

  story(
    "keeps doubts in the address until each is settled",
    PHONE,
    `#givens=${PUZZLE}&doubts=r1c1.r5c5`,
    async (page) => {
      assert.equal(await page.locator(".doubted").count(), 2);
      await press(page, "Hint");
      await page.locator("#help-caution").waitFor();
      await press(page, "Close help");
      await press(page, "Show me");
      await waitForText(page, "#review-title", "r1c1");
      await press(page, "It is right");
      assert.match(page.url(), /doubts=r5c5$/);
      await page.goto(`${server.address}#givens=123`);
      await waitForText(page, "#problem", "damaged");
      assert.equal(await shown(page, "given"), PUZZLE);
    },
  );
});
