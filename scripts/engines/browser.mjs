// Plays an example in headless Chromium, and does the jobs that verify.py describes.
// Usage: node browser.mjs ENGINE FOLDER

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import * as probes from './browser_probes.mjs';

const [engine, folder] = process.argv.slice(2);
const example = fileURLToPath(new URL(`../../examples/${engine}`, import.meta.url));
const frameMilliseconds = 16;
const keys = { left: 'ArrowLeft', up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown' };

// Serves the example, with the exports in place of its folder `level`.
async function serve() {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png', '.tmx': 'text/xml' };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    try {
      const bytes = await readFile(join(pathname.startsWith('/level/') ? folder : example, pathname));
      response.setHeader('Content-Type', types[extname(pathname)] ?? 'application/json').end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

// Runs in the page.
function readCells({ columns, rows }) {
  const cells = Array.from({ length: columns * rows }, (_, at) => [at % columns, Math.floor(at / columns)]);
  const kindOf = (x, y) => {
    const kinds = new Set([[8, 8], [2, 2], [13, 2], [2, 13], [13, 13]].map(
      ([across, down]) => probe.kindAt(x * 16 + across, y * 16 + down) ?? 'air'));
    return kinds.size === 1 ? [...kinds][0] : 'mixed';
  };
  const terrainOf = (x, y) => {
    const { terrain, ground, damage } = probe.terrainAt(x, y) ?? {};
    return terrain ? `${terrain} ${ground} ${damage}` : '';
  };
  return {
    seed: probe.seed,
    kinds: cells.map((cell) => kindOf(...cell)),
    terrain: cells.map((cell) => terrainOf(...cell)),
  };
}

async function play(page, origin, job) {
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  const runFrames = async (count) => {
    await page.clock.runFor(count * frameMilliseconds);
    if (complaints.length > 0) throw new Error(`${job.name}: ${complaints.join('\n')}`);
  };

  // The page's time moves only when we say so. The picture thus has each animation's first frame.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${origin}/index.html?map=${job.map}`, { waitUntil: 'domcontentloaded' });
  await page.evaluate(`(${probes[engine]})().then((found) => { window.probe = found; }); 0`);
  for (let waited = 0; !await page.evaluate(() => 'probe' in window); waited += 1) {
    if (waited === 2000) throw new Error(`${job.name}: the example does not start`);
    await new Promise((resolve) => { setTimeout(resolve, 20); });
    await runFrames(1);
  }
  await runFrames(2);
  await page.screenshot({ path: join(folder, `${job.name}.png`) });

  const found = { ...await page.evaluate(readCells, job), ends: [] };
  for (const { start, speed, key, frames } of job.trials) {
    await page.evaluate((values) => probe.place(...values), [...start, speed]);
    if (key) await page.keyboard.down(keys[key]);
    await runFrames(frames);
    found.ends.push(await page.evaluate(() => probe.middle()));
    if (key) await page.keyboard.up(keys[key]);
    await runFrames(1);
  }
  await writeFile(join(folder, `${job.name}.json`), JSON.stringify(found));
}

const server = await serve();
const browser = await chromium.launch({
  executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-quic'],
});
try {
  console.log(`Chromium ${browser.version()}`);
  for (const job of JSON.parse(await readFile(join(folder, 'jobs.json')))) {
    const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
    page.setDefaultTimeout(120_000);
    await play(page, `http://127.0.0.1:${server.address().port}`, job);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
