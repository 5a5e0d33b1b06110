// Loads a level exported with `--preset phaser`, and walks a player who collides with its walls.
// The page shows level/level.tmj, or the map named by `?map=`.

const mapUrl = new URL(
  new URLSearchParams(location.search).get('map') ?? 'level/level.tmj', location.href);
const speed = 120;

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
    map.createFromObjects('entities', {});

    // An island has no start, so the player sets out from its castle.
    const entity = (wanted) => map.findObject('entities', ({ type }) => type === wanted);
    const start = entity('start') ?? entity('castle');
    // Tiled hangs a tile object on its bottom left corner.
    this.player = this.add.rectangle(start.x + start.width / 2, start.y - start.height / 2,
      map.tileWidth * 0.75, map.tileHeight * 0.75, 0xffd23f);
    this.physics.add.existing(this.player);
    this.physics.add.collider(this.player, this.wallsOf(map));
    this.physics.world.setBounds(0, 0, map.widthInPixels, map.heightInPixels);
    this.player.body.setCollideWorldBounds(true);

    this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels);
    this.cameras.main.startFollow(this.player, true);
    this.keys = this.input.keyboard.createCursorKeys();
  }

  // A game needs only one of these two, for `--collision layer` or `--collision rectangles`.
  wallsOf(map) {
    const marks = map.getLayer('collision');
    if (marks) return marks.tilemapLayer.setCollisionByExclusion([-1]);
    return this.physics.add.staticGroup(map.getObjectLayer('collision').objects.map(
      ({ x, y, width, height }) => this.add.zone(x + width / 2, y + height / 2, width, height)));
  }

  update() {
    const { left, right, up, down } = this.keys;
    this.player.body.setVelocity(
      speed * (right.isDown - left.isDown), speed * (down.isDown - up.isDown));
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
