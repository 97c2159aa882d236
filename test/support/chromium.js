import { firstOnPath } from "./programs.js";

const executablePath = process.env.CHROMIUM ?? firstOnPath(["chromium", "chromium-browser", "google-chrome"]);

export const launchOptions = {
  executablePath,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
};
