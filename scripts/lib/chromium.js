// How the tests and the icon script start Chromium. Without CHROMIUM, Playwright uses its own.

export const launchOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
