// Loads a level exported with `--preset excalibur`, and walks a player who collides with its walls.
// The page shows level/level.tmx, or the map named by `?map=`.

const mapPath = new URLSearchParams(location.search).get('map') ?? 'level/level.tmx';
const speed = 120;
const gravity = 900;
const jumpSpeed = 330;

export const game = new ex.Engine({
  canvasElementId: 'game',
  width: 768,
  height: 512,
  antialiasing: false,
  backgroundColor: ex.Color.Black,
  suppressConsoleBootMessage: true,
});
export const map = new ex.Plugin.Tiled.TiledResource(mapPath, { useTilemapCameraStrategy: true });
await map.load();
map.addToScene(game.currentScene);
const { tilewidth, tileheight, height, properties = [] } = map.map;
const isSideView = properties.some(({ name, value }) => name === 'mapwright_view' && value === 'side');

// A game needs only one of these two ways, for `--collision layer` or `--collision rectangles`.
export function covers(name, point) {
  const [layer] = map.getLayersByName(name);
  if (layer?.tilemap) return layer.tilemap.getTileByPoint(point)?.getGraphics().length > 0;
  return layer?.entities.some(({ collider }) => collider.bounds.contains(point)) ?? false;
}

// The walls are solid already. A platform becomes a body that only stops a player from above.
const [platformLayer] = map.getLayersByName('collision_platforms');
for (const tile of platformLayer?.tilemap?.tiles ?? []) {
  if (tile.getGraphics().length === 0) continue;
  game.add(new ex.Actor({
    name: 'platform',
    pos: tile.pos,
    anchor: ex.Vector.Zero,
    width: tilewidth,
    height: tileheight,
    collisionType: ex.CollisionType.Fixed,
  }));
}
for (const actor of platformLayer?.entities ?? []) {
  actor.name = 'platform';
  actor.body.collisionType = ex.CollisionType.Fixed;
}

class Player extends ex.Actor {
  onPreCollisionResolve(self, other, side, contact) {
    const wasAbove = this.oldPos.y + this.height / 2 <= other.bounds.top + 1;
    if (other.owner.name === 'platform' && !wasAbove) contact.cancel();
    else if (side === ex.Side.Bottom) this.isOnGround = true;
  }

  onPreUpdate() {
    const held = (key) => game.input.keyboard.isHeld(key);
    if (covers('zone_deadly', this.pos) || this.pos.y > height * tileheight) this.pos = home.clone();
    const falls = isSideView && !covers('zone_ladders', this.pos) && !covers('zone_water', this.pos);
    this.acc.y = falls ? gravity : 0;
    this.vel.x = speed * (held(ex.Keys.Right) - held(ex.Keys.Left));
    if (!falls) this.vel.y = speed * (held(ex.Keys.Down) - held(ex.Keys.Up));
    else if (held(ex.Keys.Up) && this.isOnGround) this.vel.y = -jumpSpeed;
    this.isOnGround = false;
  }
}

// An island has no start, so the player sets out from its castle.
const [start] = ['start', 'castle'].flatMap((type) => map.getObjectsByClassName(type));
// Tiled hangs a tile object on its bottom left corner.
const home = ex.vec(start.x + start.width / 2, start.y - start.height / 2);
export const player = new Player({
  pos: home.clone(),
  z: map.layers.length,
  width: tilewidth * 0.75,
  height: tileheight * 0.75,
  color: ex.Color.fromHex('#ffd23f'),
  collisionType: ex.CollisionType.Active,
});
game.add(player);
const { camera } = game.currentScene;
camera.setStrategies([new ex.LockCameraToActorStrategy(player), ...camera.strategies]);
game.start();
