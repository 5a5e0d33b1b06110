// Plays the example in headless Chromium; scripts/verify-phaser sets it up.
// Usage: node verify.mjs MAPWRIGHT_CLI CHROMIUM
// The text export says where the walls are, and the PNG export what Phaser must draw.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const [cli, executablePath] = process.argv.slice(2);
const folder = fileURLToPath(new URL('.', import.meta.url));
const cellPixels = 16;
const blocking = '#~^ ';
const directions = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1] };
const cases = [
  { generator: 'cave', collision: 'layer', encoding: 'csv' },
  { generator: 'cave', collision: 'rectangles', encoding: 'base64' },
  { generator: 'island', collision: 'layer', encoding: 'zlib' },
  { generator: 'rooms', collision: 'rectangles', encoding: 'csv' },
];

async function serveFolder() {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    try {
      const bytes = await readFile(join(folder, pathname));
      response.setHeader('Content-Type', types[extname(pathname)] ?? 'application/json').end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

// Writes the level into `name`, and returns its rows of text.
async function exportLevel(name, { generator, collision, encoding }) {
  const run = (...words) => execFileSync(cli, words, { cwd: folder });
  const project = `${name}/level.mapwright`;
  run('generate', generator, '--size', '48x32', '--seed', '7', '-o', project);
  run('export', project, '-o', `${name}/level.txt`);
  run('export', project, '-o', `${name}/level.png`);
  run('export', project, '--preset', 'phaser', '--collision', collision, '--encoding', encoding,
    '-o', `${name}/level.tmj`);
  return (await readFile(join(folder, name, 'level.txt'), 'utf8')).split('\n');
}

// Runs in the page. Counts the opaque pixels of the picture, and those that Phaser draws otherwise.
async function compareWithPicture(url) {
  const pixelsOf = (image) => {
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height).data;
  };
  const { player } = game.scene.scenes[0];
  player.setVisible(false);
  const drawn = pixelsOf(await new Promise((resolve) => game.renderer.snapshot(resolve)));
  player.setVisible(true);
  const wanted = pixelsOf(await createImageBitmap(await (await fetch(url)).blob()));
  const counts = { opaque: 0, different: 0 };
  for (let at = 0; at < wanted.length; at += 4) {
    if (wanted[at + 3] < 255) continue;
    counts.opaque += 1;
    // Translucent art over opaque art rounds differently on a graphics card.
    if ([0, 1, 2].some((c) => Math.abs(drawn[at + c] - wanted[at + c]) > 2)) counts.different += 1;
  }
  return counts;
}

// From the start, holds `key` until the player is stopped. Returns the body's edges.
async function walkUntilBlocked(page, start, key) {
  await page.evaluate(([x, y]) => game.scene.scenes[0].player.body.reset(x, y),
    start.map((cell) => (cell + 0.5) * cellPixels));
  await page.keyboard.down(key);
  const edges = await page.waitForFunction((side) => {
    const { blocked, left, top, right, bottom } = game.scene.scenes[0].player.body;
    return blocked[side] && { ArrowLeft: left, ArrowUp: top, ArrowRight: right, ArrowDown: bottom };
  }, key.slice('Arrow'.length).toLowerCase());
  await page.keyboard.up(key);
  await page.waitForFunction(() => game.scene.scenes[0].player.body.blocked.none);
  return edges.jsonValue();
}

// The pixel coordinate of the first wall's face, walking from `start`.
function wallFace(rows, start, [stepX, stepY]) {
  let [x, y] = start;
  while (!blocking.includes(rows[y + stepY]?.[x + stepX] ?? ' ')) [x, y] = [x + stepX, y + stepY];
  return ((stepX !== 0 ? x : y) + Math.max(stepX + stepY, 0)) * cellPixels;
}

async function verify(browser, origin, options) {
  const name = `level/${Object.values(options).join('-')}`;
  const rows = await exportLevel(name, options);
  const startRow = rows.findIndex((row) => /[@C]/.test(row));
  const start = [rows[startRow].search(/[@C]/), startRow];

  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') complaints.push(message.text());
  });
  try {
    await page.goto(`${origin}/index.html?map=${name}/level.tmj`);
    await page.waitForFunction(() => window.game?.scene.scenes[0]?.keys !== undefined);
    const { opaque, different } = await page.evaluate(compareWithPicture, `${name}/level.png`);
    assert.ok(opaque > 0, `${name}: the PNG export is empty`);
    assert.equal(different, 0, `${name}: ${different} of ${opaque} pixels differ from the PNG`);
    for (const [key, step] of Object.entries(directions)) {
      const edge = (await walkUntilBlocked(page, start, key))[key];
      const face = wallFace(rows, start, step);
      assert.ok(Math.abs(edge - face) < 0.01, `${name}: ${key} stops at ${edge}, not at ${face}`);
    }
    console.log(`${name}: ${opaque} pixels match, and four walls stop the player`);
  } finally {
    assert.deepEqual(complaints, []);
    await page.close();
  }
}

const server = await serveFolder();
const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
try {
  for (const options of cases)
    await verify(browser, `http://127.0.0.1:${server.address().port}`, options);
  console.log(`Passed in Chromium ${browser.version()}.`);
} finally {
  await browser.close();
  server.close();
}
