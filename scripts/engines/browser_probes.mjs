// Each function runs in the page of its example. It waits for the level, hides the player, holds the
// camera on the level's corner, and returns:
//
//   seed               the map's seed
//   kindAt(x, y)       what the engine has at a pixel, or undefined
//   terrainAt(x, y)    the properties of a cell's tile of terrain data
//   place(x, y, fall)  puts the player's middle on a pixel, with a speed in pixels per second
//   middle()           the player's middle

export async function phaser() {
  while (!window.game?.scene.scenes[0]?.keys) await new Promise(requestAnimationFrame);
  const [scene] = game.scene.scenes;
  const { map, player } = scene;
  player.setVisible(false);
  scene.cameras.main.stopFollow().removeBounds().setScroll(0, 0);
  const bodies = {
    solid: scene.walls, platform: scene.platforms, ladder: scene.ladders, water: scene.water, deadly: scene.deadly,
  };
  return {
    seed: map.properties.find(({ name }) => name === 'mapwright_seed')?.value,
    kindAt: (x, y) => Object.keys(bodies).find((kind) => scene.covers(bodies[kind], x, y)),
    terrainAt: (x, y) => map.getTileAt(x, y, false, 'terrain_data')?.properties,
    place(x, y, fall) {
      player.body.reset(x, y);
      player.body.setVelocityY(fall);
    },
    middle: () => [player.body.center.x, player.body.center.y],
  };
}

export async function excalibur() {
  const { game, map, player, covers } = await import('./game.js');
  const { camera, physics } = game.currentScene;
  player.graphics.isVisible = false;
  camera.clearAllStrategies();
  camera.pos = game.screen.center;
  const zones = { ladder: 'zone_ladders', water: 'zone_water', deadly: 'zone_deadly' };
  const [terrain] = map.getLayersByName('terrain_data');
  let fixed;
  return {
    seed: map.map.properties.find(({ name }) => name === 'mapwright_seed')?.value,
    kindAt(x, y) {
      const point = ex.vec(x, y);
      fixed ??= physics.collisionProcessor.getColliders().filter(
        ({ owner }) => owner.get(ex.BodyComponent).collisionType === ex.CollisionType.Fixed);
      const body = fixed.find((collider) => collider.bounds.contains(point));
      if (body) return body.owner.name === 'platform' ? 'platform' : 'solid';
      return Object.keys(zones).find((kind) => covers(zones[kind], point));
    },
    terrainAt: (x, y) => Object.fromEntries(terrain.getTileByCoordinate(x, y).tiledTile?.properties ?? []),
    place(x, y, fall) {
      // Drawing takes nearly all the time of a frame, and the picture has been taken by now.
      for (const { tilemap } of map.getTileLayers()) tilemap.get(ex.GraphicsComponent).isVisible = false;
      player.pos = ex.vec(x, y);
      player.vel = ex.vec(0, fall);
    },
    middle: () => [player.pos.x, player.pos.y],
  };
}

export async function melonjs() {
  const { map, player, covers } = await import('./game.js');
  const me = await import('./node_modules/melonjs/build/index.js');
  const { world, viewport } = me.game;
  player.alpha = 0;
  viewport.unfollow();
  viewport.moveTo(0, 0);
  world.pos.set(0, 0, world.pos.z);
  const zones = { ladder: 'zone_ladders', water: 'zone_water', deadly: 'zone_deadly' };
  const terrain = map.getLayers().find(({ name }) => name === 'terrain_data');
  const bodies = world.children.filter((child) => child !== player && child.body?.shapes.length > 0);
  return {
    seed: map.mapwright_seed,
    kindAt(x, y) {
      const owner = bodies.find(({ body, pos }) => body.contains(x - pos.x, y - pos.y));
      if (owner) return owner.type === 'platform' ? 'platform' : 'solid';
      return Object.keys(zones).find((kind) => covers(zones[kind], x, y));
    },
    terrainAt(x, y) {
      const tile = terrain.cellAt(x, y);
      return tile?.tileset.getTileProperties(tile.tileId);
    },
    place(x, y, fall) {
      player.pos.set(x - player.width / 2, y - player.height / 2, player.pos.z);
      player.body.vel.set(0, fall / 60);
    },
    middle: () => [player.pos.x + player.width / 2, player.pos.y + player.height / 2],
  };
}
