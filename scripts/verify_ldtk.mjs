// Checks LDtk projects for scripts/verify-ldtk. Usage: node verify_ldtk.mjs SCHEMA PROJECT...
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { JSDOM } from "jsdom";

// Excalibur expects a browser, even when it draws nothing.
const { window } = new JSDOM("", { url: "http://localhost/" });
Object.assign(globalThis, { window, document: window.document, Image: window.Image });
globalThis.navigator ??= window.navigator;
const { ImageSource } = await import("excalibur");
const { LdtkResource } = await import("@excaliburjs/plugin-ldtk");
ImageSource.prototype.load = async function () {
  assert(existsSync(this.path), `${this.path} is missing`);
};
// It warns of each sprite whose image is not loaded.
console.warn = () => {};

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const [schemaPath, ...projects] = process.argv.slice(2);
const schema = readJson(schemaPath);
delete schema.$schema;
const ajv = new Ajv({ strict: false, validateSchema: false }).addSchema(schema, "ldtk");

function validate(reference, json) {
  assert(ajv.validate(reference, json), ajv.errorsText());
}

// The loader passes over the tiles that rules place outside their layer.
const isWithin = (layer, [x, y]) =>
  x >= 0 && y >= 0 && x < layer.__cWid * layer.__gridSize && y < layer.__cHei * layer.__gridSize;

// Returns the number of tiles and entities that the loader has made.
async function verify(path) {
  const project = readJson(path);
  validate("ldtk", project);
  // The loader knows only one world, so it gets the levels of all.
  const levels = [project, ...project.worlds].flatMap((world) => world.levels);
  const resource = new LdtkResource(path, {
    // Its own schema is wrong about these two, and refuses LDtk's own samples for them.
    strict: project.toc.length === 0 && levels.every((level) => !level.__bgPos),
    fileLoader: async (file) => (file === path ? { ...project, levels } : readJson(file)),
  });
  await resource.load();

  let count = 0;
  for (const entry of levels) {
    const level = entry.externalRelPath ? readJson(entry.externalRelPath) : entry;
    if (entry.externalRelPath) validate("ldtk#/otherTypes/Level", level);
    const written = level.layerInstances.flatMap((layer) => [
      ...layer.gridTiles,
      ...layer.autoLayerTiles.filter((tile) => isWithin(layer, tile.px)),
      ...layer.entityInstances,
    ]);
    const loaded = resource.levels
      .get(level.uid)
      .layers.flatMap((layer) => layer.entities ?? layer.tilemap.tiles.flatMap((tile) => tile.getGraphics()));
    assert.equal(loaded.length, written.length, `the tiles and entities of ${level.identifier}`);
    count += loaded.length;
  }
  return count;
}

for (const path of projects) {
  try {
    console.log(`ok   ${path}: ${await verify(path)} tiles and entities`);
  } catch (error) {
    console.log(`FAIL ${path}: ${error.message}`);
    process.exitCode = 1;
  }
}
