/** The pieces that a game builds into its ending. */
export { closeOnBack } from "../route";
export { RematchDock } from "./RematchDock";
export { Standing } from "./Standing";
