import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const executablePath =
  process.env.CHROMIUM ?? ["chromium", "chromium-browser", "google-chrome"].flatMap(onPath).find(existsSync);

export const launchOptions = {
  executablePath,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
