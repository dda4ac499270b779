import { render } from "preact";
import "../../src/view/page/theme.css";
import "../../src/view/page/player.css";
import "./ui/site.css";
import { App } from "./ui/app.tsx";

render(<App />, document.body);

// After the page has loaded, this fetches the rest of the site for use offline. Without it all else works.
addEventListener("load", () => navigator.serviceWorker?.register("sw.js").catch(() => undefined));
