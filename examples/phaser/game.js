// Loads a level exported with `--preset phaser`, and walks a player who collides with its walls.
// The page shows level/level.tmj, or the map named by `?map=`.

const mapUrl = new URL(
  new URLSearchParams(location.search).get('map') ?? 'level/level.tmj', location.href);
const speed = 120;
const gravity = 900;
const jumpSpeed = 330;

class LevelScene extends Phaser.Scene {
  preload() {
    this.load.tilemapTiledJSON('level', mapUrl.href);
    // The map names its own images, so they are queued as soon as it has arrived.
    this.load.once('filecomplete-tilemapJSON-level', () => {
      for (const tileset of this.cache.tilemap.get('level').data.tilesets) {
        this.load.spritesheet(tileset.name, new URL(tileset.image, mapUrl).href, {
          frameWidth: tileset.tilewidth,
          frameHeight: tileset.tileheight,
          margin: tileset.margin,
          spacing: tileset.spacing,
        });
      }
    });
  }

  create() {
    const map = this.make.tilemap({ key: 'level' });
    const tilesets = map.tilesets.map(({ name }) => map.addTilesetImage(name));
    for (const { name, visible } of map.layers) map.createLayer(name, tilesets).setVisible(visible);
    for (const { name, visible } of map.objects) {
      if (visible) map.createFromObjects(name, {});
    }
    this.map = map;
    this.isSideView = Object.values(map.properties).some(
      ({ name, value }) => name === 'mapwright_view' && value === 'side');

    // An island has no start, so the player sets out from its castle.
    const entity = (wanted) => map.findObject('entities', ({ type }) => type === wanted);
    const start = entity('start') ?? entity('castle');
    // Tiled hangs a tile object on its bottom left corner.
    this.player = this.add.rectangle(start.x + start.width / 2, start.y - start.height / 2,
      map.tileWidth * 0.75, map.tileHeight * 0.75, 0xffd23f);
    this.home = [this.player.x, this.player.y];
    this.physics.add.existing(this.player);
    this.walls = this.bodiesOf('collision');
    this.platforms = this.bodiesOf('collision_platforms', true);
    this.ladders = this.bodiesOf('zone_ladders');
    this.water = this.bodiesOf('zone_water');
    this.deadly = this.bodiesOf('zone_deadly');
    this.physics.add.collider(this.player, this.walls);
    this.physics.add.collider(this.player, this.platforms);
    // In side view, pits are open at the bottom.
    this.physics.world.setBounds(0, 0, map.widthInPixels, map.heightInPixels,
      true, true, !this.isSideView, !this.isSideView);
    this.player.body.setCollideWorldBounds(true);

    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels);
    this.cameras.main.startFollow(this.player, true);
    this.keys = this.input.keyboard.createCursorKeys();
  }

  // A game needs only one of these two ways, for `--collision layer` or `--collision rectangles`.
  bodiesOf(name, isOneWay = false) {
    const marks = this.map.getLayer(name)?.tilemapLayer;
    if (marks) {
      marks.setCollisionByExclusion([-1]);
      if (isOneWay) marks.forEachTile((tile) => tile.index >= 0 && tile.setCollision(false, false, true, false));
      return marks;
    }
    const zones = (this.map.getObjectLayer(name)?.objects ?? []).map(
      ({ x, y, width, height }) => this.add.zone(x + width / 2, y + height / 2, width, height));
    const group = this.physics.add.staticGroup(zones);
    for (const { body } of isOneWay ? zones : [])
      Object.assign(body.checkCollision, { left: false, right: false, down: false });
    return group;
  }

  covers(bodies, x, y) {
    if (bodies.hasTileAtWorldXY) return bodies.getTileAtWorldXY(x, y)?.collides ?? false;
    return this.physics.overlapRect(x, y, 1, 1, false, true)
      .some(({ gameObject }) => bodies.contains(gameObject));
  }

  update() {
    const { left, right, up, down } = this.keys;
    const { body, x, y } = this.player;
    if (this.covers(this.deadly, x, y) || y > this.map.heightInPixels) body.reset(...this.home);
    const falls = this.isSideView && !this.covers(this.ladders, x, y) && !this.covers(this.water, x, y);
    body.setGravityY(falls ? gravity : 0);
    body.setVelocityX(speed * (right.isDown - left.isDown));
    if (!falls) body.setVelocityY(speed * (down.isDown - up.isDown));
    else if (up.isDown && body.blocked.down) body.setVelocityY(-jumpSpeed);
  }
}

window.game = new Phaser.Game({
  parent: 'game',
  width: 768,
  height: 512,
  pixelArt: true,
  physics: { default: 'arcade' },
  scene: LevelScene,
});
