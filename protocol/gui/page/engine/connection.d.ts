// The static site has the npm package's files in this folder.
export { Connection } from "../../../web/package/connection.js";
