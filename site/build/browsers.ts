/** All that a player or a pupil does works from these on. The build lowers syntax to them, and a test checks the rest. */
export const OLDEST_BROWSERS = { safari: "15.4", ios: "15.4", chrome: "97", firefox: "115" };

export const BUILD_TARGET = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
