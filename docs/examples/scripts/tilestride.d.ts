// What a Tilestride script sees. Put this file beside your scripts for completion and checking.

/** A colour is "#rrggbb" or "#aarrggbb", an enum its choice, a file its path. */
type Value =
  | boolean | number | string | null
  | LevelObject | Level | Clip | Tile
  | Value[] | { [member: string]: Value };

interface HasProperties {
  /** Also one that it inherits from its prefab. */
  property(name: string): Value | undefined;
  /** A property keeps its type if the value fits it. `undefined` removes it. */
  setProperty(name: string, value: Value | undefined): void;
  propertyNames(): string[];
}

interface Project extends HasProperties {
  readonly name: string;
  /** In the order of the game. */
  readonly levels: Level[];
  /** The one in the window, or the one of `--level`, or else the first. */
  readonly currentLevel: Level | null;
  readonly tilesheets: Tilesheet[];
  readonly clips: Clip[];
  /** Like the current one, and empty. A name that is taken gets a number. */
  addLevel(name: string): Level;
  addClip(name: string): Clip;
  /** The objects that Find in Project finds, as for `class:door target=house`. */
  find(query: string): LevelObject[];
}

interface Level extends HasProperties {
  name: string;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  /** In pixels. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** From bottom to top. */
  readonly layers: Layer[];
  /** Of all its layers. */
  readonly objects: LevelObject[];
  /** On top. */
  addLayer(name: string, type: "tiles" | "values" | "objects"): Layer;
  /** The top-left corner stays. */
  resize(width: number, height: number): void;
  remove(): void;
}

/** A tile in a layer of tiles, a number in one of values, or null for nothing. */
type Cell = Tile | number | null;

interface Layer extends HasProperties {
  name: string;
  readonly type: "tiles" | "values" | "objects" | "image" | "group" | "rules";
  visible: boolean;
  /** Of a group. */
  readonly layers: Layer[];
  /** Of an object layer, from back to front. */
  readonly objects: LevelObject[];
  /** Null outside the layer. */
  cell(x: number, y: number): Cell;
  /** Throws outside the layer. Rule layers follow when the script ends. */
  setCell(x: number, y: number, cell: Cell): void;
  /** In pixels. Of a group's prefab it gives the first member. */
  addObject(x: number, y: number, prefab?: string): LevelObject;
  remove(): void;
}

interface LevelObject extends HasProperties {
  /** As the Objects panel shows it. */
  readonly id: string;
  name: string;
  className: string;
  /** Its prefab's name, or "". */
  readonly prefab: string;
  /** Of its pivot, in pixels. */
  x: number;
  y: number;
  width: number;
  height: number;
  readonly level: Level;
  /** Named as in game JSON: `field("door", "level")`. Undefined if it lacks the component. */
  field(component: string, name: string): Value | undefined;
  /** Adds the component if need be. */
  setField(component: string, name: string, value: Value): void;
  remove(): void;
}

interface Tilesheet extends HasProperties {
  name: string;
  /** Of an atlas. */
  readonly columns: number;
  readonly tiles: Tile[];
  /** Tiles are numbered row by row from 0. */
  tile(id: number): Tile | null;
}

/** Two that are the same tile, turned alike, are `===`. */
interface Tile extends HasProperties {
  readonly tilesheet: Tilesheet;
  readonly id: number;
  className: string;
  readonly flipX: boolean;
  readonly flipY: boolean;
  readonly flipDiagonal: boolean;
  /** The same tile with just these flips. */
  flipped(x: boolean, y?: boolean, diagonal?: boolean): Tile;
}

interface Clip {
  name: string;
  /** A copy. `tile` is null for a frame that is not one whole tile. */
  readonly frames: { tile: Tile | null; milliseconds: number }[];
  addFrame(tile: Tile, milliseconds: number): void;
  setDuration(frame: number, milliseconds: number): void;
  removeFrame(frame: number): void;
  remove(): void;
}

/** Adds a problem, which is an error unless said otherwise. */
type Report = (
  message: string,
  where?: LevelObject | Layer | Level,
  severity?: "error" | "warning" | "note",
) => void;

declare const project: Project;
/** The words after `--` on the command line. */
declare const args: string[];
declare function print(...values: unknown[]): void;

declare const tilestride: {
  /** In Tools > Scripts. One run is one undo step. */
  addCommand(name: string, run: () => void): void;
  /** For Export. `write` gives the file's text; `project` holds the levels that were chosen. */
  addFormat(name: string, ending: string, write: () => string): void;
  /** For the Problems panel and `tilestride check`. What it edits is dropped. */
  addCheck(name: string, check: (report: Report) => void): void;
};
