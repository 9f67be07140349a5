// Runs in the browser: loads the exports as a Phaser game would, and reports what Phaser made of them.

const fetchJson = async (url) => (await fetch(url)).json();

function startScene(level) {
  return new Promise((resolve, reject) => new Phaser.Game({
    type: Phaser.CANVAS,
    width: level.width * level.tilewidth,
    height: level.height * level.tileheight,
    transparent: true,
    pixelArt: true,
    banner: false,
    audio: { noAudio: true },
    physics: { default: "arcade", arcade: { gravity: { y: 600 } } },
    scene: {
      preload() {
        this.load.on("loaderror", (file) => reject(new Error(`Phaser cannot load ${file.src}`)));
        this.load.tilemapTiledJSON("level", "/shipped/level.json");
        level.tilesets.forEach(({ name, image }) => this.load.image(name, `/shipped/${image}`));
        this.load.aseprite("clips", "/shipped/clips.png", "/shipped/clips.json");
        this.load.image("expected", "/reference/tiles.png");
      },
      create() {
        resolve(this);
      },
    },
  }));
}

/** Plays `count` frames at 60 a second, however slow the machine is. */
function advance(scene, count) {
  for (let frame = 0; frame < count; ++frame) {
    scene.game.headlessStep(frame * 1000 / 60, 1000 / 60);
  }
}

function pixelsOf(source) {
  const context = new OffscreenCanvas(source.width, source.height).getContext("2d");
  context.drawImage(source, 0, 0);
  return context.getImageData(0, 0, source.width, source.height).data;
}

function comparePicture(scene) {
  scene.game.step(0, 0);
  const drawn = pixelsOf(scene.game.canvas);
  const expected = pixelsOf(scene.textures.get("expected").getSourceImage());
  return {
    painted: drawn.filter((value, index) => index % 4 === 3 && value > 0).length,
    differing: expected.filter((value, index) => !(Math.abs(value - drawn[index]) <= 2)).length,
  };
}

function dropOn(scene, layer, x) {
  const box = scene.physics.add.existing(scene.add.rectangle(x, 0, 8, 8));
  scene.physics.add.collider(box, layer);
  advance(scene, 180);
  return { bottom: box.body.bottom, landed: box.body.blocked.down };
}

function watchClip(scene, key) {
  const sprite = scene.add.sprite(0, 0, "clips");
  const shown = [];
  const note = (_, frame) => shown.push({ name: frame.textureFrame, duration: frame.duration });
  sprite.on("animationstart", note).on("animationupdate", note).play(key);
  advance(scene, 180);
  return shown;
}

function describeObject({ name, type, x, y, width, height, gid }) {
  // A tile object is placed by its bottom-left corner.
  return { name, type, left: x, top: gid ? y - height : y, width, height };
}

export async function report() {
  const scene = await startScene(await fetchJson("/shipped/level.json"));
  await new Promise((resolve) => setTimeout(resolve));
  scene.game.loop.stop();

  const map = scene.make.tilemap({ key: "level" });
  const tilesets = map.tilesets.map(({ name }) => map.addTilesetImage(name));
  const layers = map.layers.map(({ name }) => map.createLayer(name, tilesets));
  const picture = comparePicture(scene);

  const ground = layers.find(({ layer }) => layer.name === "Ground");
  ground.setCollisionByProperty({ collides: true }).setCollisionFromCollisionGroup();
  const objects = map.objects.flatMap((layer) => layer.objects).map(describeObject);
  const player = objects.find(({ type }) => type === "player");
  const clips = scene.anims.createFromAseprite("clips").map(({ key }) => key);
  return {
    picture,
    layers: map.layers.map(({ name, data }) => ({ name, cells: data.flat().map((t) => t.index) })),
    colliding: ground.filterTiles((tile) => tile.collides).map(({ x, y }) => [x, y]),
    drop: dropOn(scene, ground, player.left + player.width / 2),
    objects,
    clips,
    walk: watchClip(scene, "hero walk"),
  };
}
