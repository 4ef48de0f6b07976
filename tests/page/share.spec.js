import { readFileSync } from "node:fs";
import { expect, OPEN_SIX, PHONE, SAMPLE_YES, test } from "./playground.js";

/** As the browser's own decoder sees the file. */
const decode = (page, bytes, type) =>
  page.evaluate(
    async ([base64, type]) => {
      const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.completed, decoder.tracks.ready]);
      const frames = decoder.tracks.selectedTrack.frameCount;
      const { image } = await decoder.decode({ frameIndex: frames - 1 });
      const [width, height] = [image.displayWidth, image.displayHeight];
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = context.getImageData(0, 0, width, height).data;
      const isOpaque = pixels.every((value, at) => at % 4 < 3 || value === 255);
      return { frames, isOpaque, shape: width / height };
    },
    [bytes.toString("base64"), type],
  );

test("a shared link spells out the rules and the order", async ({ app, baseURL }) => {
  const link = `${baseURL}#${SAMPLE_YES}&rules=parity&order=durl`;
  await app.open(`${SAMPLE_YES}&step=3`);
  expect(await app.copiedBy("Share", "Copy link")).toBe(link);
  expect(await app.copiedBy("Share", "Copy link to this moment")).toBe(`${link}&step=3`);
});

test("the code to embed gives a compact page that works", async ({ app, page }) => {
  await app.open(SAMPLE_YES);
  const code = await app.copiedBy("Share", "Copy code to embed");
  await page.route("**/blog", (route) => route.fulfill({ contentType: "text/html", body: code }));
  await page.goto("/blog");
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).toContainText("YES");
  await expect(frame.getByRole("tablist")).toBeHidden();
  await frame.getByRole("button", { name: "Step" }).click();
  await expect(frame.getByRole("link")).toHaveAttribute(
    "href",
    /t=5&rules=parity&order=durl&step=1$/,
  );
});

test("where the clipboard is refused, the text is shown to copy", async ({ app, page }) => {
  await page.addInitScript(() => {
    if (isSecureContext)
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await app.open(SAMPLE_YES);
  await app.press("Share", "Copy link");
  await expect(app.notice.getByRole("textbox")).toHaveValue(/#maze=S\.X/);
  await expect(app.notice.getByRole("textbox")).toBeFocused();
});

test("the board is saved as a PNG, and the search as a GIF", async ({ app, page }) => {
  await app.open(SAMPLE_YES);
  const png = await app.savedBy("Share", "Save the board as PNG");
  expect((await decode(page, png, "image/png")).shape).toBeCloseTo(4 / 3, 0);
  // For a browser that ignores the download.
  await expect(app.notice.locator("img")).toHaveAttribute(
    "src",
    `data:image/png;base64,${png.toString("base64")}`,
  );
  const gif = await app.savedBy("Share", "Save the search as GIF");
  // The maze at rest, and the ten steps.
  expect(await decode(page, gif, "image/gif")).toMatchObject({ frames: 11, isOpaque: true });
});

test("a long search is sampled; Cancel ends its GIF, and Escape and other notices do not", async ({
  app,
  page,
}) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  const begin = async () => {
    await app.press("Share", "Save the search as GIF");
    await expect(page.getByRole("progressbar")).toBeVisible();
  };
  await app.open(OPEN_SIX);
  await begin();
  await app.press("Cancel");

  const download = page.waitForEvent("download");
  await begin();
  await page.keyboard.press("Escape");
  await app.copiedBy("Share", "Copy link");
  expect((await download).suggestedFilename()).toBe("search.gif");
  const gif = readFileSync(await (await download).path());
  expect((await decode(page, gif, "image/gif")).frames).toBe(151);
  expect(downloads).toHaveLength(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("in an embed a tap draws, and a swipe scrolls the post", async ({ app, page, baseURL }) => {
    const body = `<meta name="viewport" content="width=device-width">
      <iframe src="${baseURL}#${SAMPLE_YES}&embed=1" width="360" height="600"></iframe>
      <p style="height: 2000px">`;
    await page.route("**/blog", (route) => route.fulfill({ contentType: "text/html", body }));
    await page.goto("/blog");
    const frame = page.frameLocator("iframe");
    app.grid = frame.getByRole("grid");
    await page.touchscreen.tap(...(await app.point(0, 1)));
    const [x, y] = await app.point(2, 1);
    await app.touch(...[0, 30, 60, 90, 120].map((rise) => [[x, y - rise]]));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(frame.getByRole("link")).toHaveAttribute("href", /=SXX\.\/\.\.X\.\/\.\.\.D&/);
  });
});
