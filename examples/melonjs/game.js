// Loads a level exported with `--preset melonjs`, and walks a player who collides with its walls.
// The page shows level/level.tmj, or the map named by `?map=`.

import * as me from './node_modules/melonjs/build/index.js';

const mapUrl = new URL(
  new URLSearchParams(location.search).get('map') ?? 'level/level.tmj', location.href);
// These are in pixels and frames.
const speed = 2;
const gravity = 0.25;
const jumpSpeed = 5.5;

await new Promise((resolve) => me.device.onReady(resolve));
me.video.init(768, 512, { parent: 'game', scale: 1, antiAlias: false, consoleHeader: false });
for (const key of ['LEFT', 'RIGHT', 'UP', 'DOWN']) me.input.bindKey(me.input.KEY[key], key);

// melonJS finds an image by its file's name, without the folder and the extension.
const data = await (await fetch(mapUrl)).json();
const images = new Set([...data.tilesets.flatMap((tileset) => [tileset, ...tileset.tiles ?? []]),
  ...data.layers].map(({ image }) => image).filter(Boolean));
await new Promise((resolve) => me.loader.preload([
  ...[...images].map((image) => (
    { name: me.utils.file.getBasename(image), type: 'image', src: new URL(image, mapUrl).href })),
  { name: 'level', type: 'tmx', src: mapUrl.href },
], resolve, false));
me.state.change(me.state.DEFAULT, true);
await new Promise((onLoaded) => me.level.load('level', { onLoaded }));

export const map = me.level.getCurrentLevel();
const isSideView = map.mapwright_view === 'side';
const { world, viewport } = me.game;
world.gravity.y = gravity;

export function covers(name, x, y) {
  return Boolean(map.getLayers().find((layer) => layer.name === name)?.getTile(x, y));
}

// An island has no start, so the player sets out from its castle.
const objects = map.objectGroups.flatMap((group) => group.objects);
const start = ['start', 'castle'].map((wanted) => objects.find(({ type }) => type === wanted)).find(Boolean);
const [width, height] = [map.tilewidth * 0.75, map.tileheight * 0.75];
const home = [start.x + (start.width - width) / 2, start.y + (start.height - height) / 2];

class Player extends me.Renderable {
  constructor() {
    super(...home, width, height);
    this.anchorPoint.set(0, 0);
    this.alwaysUpdate = true;
    this.body = new me.Body(this, new me.Rect(0, 0, width, height));
    this.body.collisionType = me.collision.types.PLAYER_OBJECT;
    this.body.setMaxVelocity(speed, jumpSpeed);
  }

  update() {
    const held = (key) => me.input.isKeyPressed(key);
    const isIn = (name) => covers(name, this.pos.x + width / 2, this.pos.y + height / 2);
    if (isIn('zone_deadly') || this.pos.y > map.height) this.pos.set(...home, this.pos.z);
    const falls = isSideView && !isIn('zone_ladders') && !isIn('zone_water');
    const { body } = this;
    body.ignoreGravity = !falls;
    body.vel.x = speed * (held('RIGHT') - held('LEFT'));
    if (!falls) body.vel.y = speed * (held('DOWN') - held('UP'));
    else if (held('UP') && this.isOnGround) body.vel.y = -jumpSpeed;
    this.isOnGround = false;
    return true;
  }

  // The walls are solid already. A platform only stops a player who comes from above.
  onCollision({ overlapV }, other) {
    const lands = overlapV.y > 0 && this.body.vel.y >= 0;
    if (other.type === 'platform' && !(lands && overlapV.y <= this.body.vel.y + 1)) return false;
    this.isOnGround ||= lands;
    return true;
  }

  draw(renderer) {
    renderer.setColor('#ffd23f');
    renderer.fillRect(this.pos.x, this.pos.y, width, height);
  }
}

export const player = world.addChild(new Player(), data.layers.length);
viewport.follow(player);
