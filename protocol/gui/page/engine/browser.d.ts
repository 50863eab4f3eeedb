// The static site has the npm package's files in this folder.
export { Engine } from "../../../web/package/browser.js";
