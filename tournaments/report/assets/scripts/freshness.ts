// Every page holds this script itself, since its other files may be gone. It asks
// the server, past every cache, for the file that only the page's edition of the
// site has. If that or any other script fails to load, the page says so.

import { create, element, offerReload } from "./page";

const { edition, reload } = element("#stale").dataset;

addEventListener("error", (event) => event.target instanceof HTMLScriptElement && offerReload(), true);
document.head.append(create("script", { src: `${edition}?t=${Date.now()}` }));

// A plain reload may be answered by a proxy, or with "not modified" by a server
// that compares only a file's size and its time in seconds. No cache has a new address.
element("#stale button").addEventListener("click", () => location.replace(`${reload}?v=${Date.now()}${location.hash}`));
