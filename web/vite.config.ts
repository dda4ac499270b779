import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { notices } from "./scripts/notices.ts";
import { runtimes, withLinearWrites, withoutOwnFiles } from "./scripts/runtimes.ts";

export default defineConfig({
  // Every address is relative, so the site works from any folder of any host.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: browserslistToEsbuild(),
    reportCompressedSize: false,
    chunkSizeWarningLimit: 600,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  worker: { plugins: () => [withoutOwnFiles(), withLinearWrites()] },
  plugins: [
    runtimes(),
    notices(),
    VitePWA({
      injectRegister: false,
      manifest: false,
      // A new release waits until every tab is closed, so an open page keeps the files that it knows.
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg}"],
        maximumFileSizeToCacheInBytes: 16 << 20,
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
