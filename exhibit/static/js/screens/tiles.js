/** Works out a menu's tiles, and which of them the home screen has room for. It knows nothing of the DOM. */

/** @import {Exhibit, Game, Menu, StoryEntry} from "../types.js" */

/** @typedef {{exhibit: Exhibit, variants: Game[], stories: StoryEntry[], featured: boolean}} ExhibitTile */
/** @typedef {{story: StoryEntry, colour: string | undefined, featured: boolean}} StoryTile */
/** @typedef {ExhibitTile | StoryTile} Tile */

const MAX_TILES = 6;
const MAX_TILES_ON_A_PHONE = 2;
const MAX_LARGE_TILES = 2;
const MAX_PICTURED_GAMES = 2;

/**
 * List the tiles in the curators' order. A pack's tile has its other games, and the stories about it.
 * @param {Pick<Menu, "tiles" | "games" | "stories" | "objects">} menu
 * @returns {Tile[]}
 */
export function listTiles({ tiles, games, stories, objects }) {
  return tiles.flatMap(
    /** @returns {Tile | []} */ ({ paths: [path, ...others], featured }) => {
      const story = stories.find((each) => each.path === path);
      if (story) return { story, featured, colour: findColour(story, games) };
      const exhibit = [...games, ...objects].find((each) => each.path === path);
      if (!exhibit) return [];
      const variants = games.filter((game) => others.includes(game.path));
      return { exhibit, featured, variants, stories: stories.filter((each) => isAbout(each, exhibit)) };
    },
  );
}

/**
 * Divide a pack's other games between picture buttons on its tile, and a list. A picture can tell only one kind
 * of game from another, so the first of each other rule set gets one.
 * @param {ExhibitTile} tile
 */
export function splitVariants({ exhibit, variants }) {
  const kinds = [exhibit, ...variants].map((each) => ("ruleSet" in each ? each.ruleSet : null));
  const pictured = variants
    .filter((game, place) => kinds.indexOf(game.ruleSet) === place + 1)
    .slice(0, MAX_PICTURED_GAMES);
  return { pictured, listed: variants.filter((game) => !pictured.includes(game)) };
}

/** @param {StoryEntry} story @param {Exhibit} exhibit */
const isAbout = (story, exhibit) => story.objects.includes(exhibit.object);

/** A story takes the cloth of the game that it is about. @param {StoryEntry} story @param {Game[]} games */
const findColour = (story, games) => games.find((game) => game.object === story.objects[0])?.colour;

/** Return the featured tiles, or the first ones if none is featured. @param {Tile[]} tiles */
export function listFeatured(tiles) {
  const featured = tiles.filter((tile) => tile.featured);
  return (featured.length ? featured : tiles).slice(0, MAX_TILES);
}

/**
 * Divide the tiles between the home screen's panels, a strip of stories below them, and its More buttons.
 * There is a strip only if that lets one or two packs stay large, and keeps the curators' order.
 * @param {Tile[]} tiles
 * @param {boolean} isPhone
 */
export function arrangeTiles(tiles, isPhone) {
  const shown = listFeatured(tiles).slice(0, isPhone ? MAX_TILES_ON_A_PHONE : MAX_TILES);
  const stories = shown.filter((tile) => "story" in tile);
  const large = shown.slice(0, shown.length - stories.length);
  const hasStrip =
    shown.length > MAX_LARGE_TILES &&
    large.length > 0 &&
    large.length <= MAX_LARGE_TILES &&
    stories.length <= 4 &&
    large.every((tile) => "exhibit" in tile);
  return {
    panels: hasStrip ? large : shown,
    strip: hasStrip ? stories : [],
    others: tiles.filter((tile) => !shown.includes(tile)),
  };
}
