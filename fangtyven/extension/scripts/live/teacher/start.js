// The teacher's page begins here.
import { classes } from "./classes.js";
import { knocks } from "./knocks.js";
import { overview } from "./overview.js";
import { steering } from "./steering.js";
import { stored } from "./stored.js";
import { tables } from "./tables.js";
import { Teacher } from "./teacher.js";
import { together } from "./together.js";
import { tournament } from "./tournament.js";
import { wall } from "./wall.js";

/** @type {((teacher: Teacher) => void)[]} Each adds its tab, in this order. */
const PANELS = [
  wall,
  steering,
  overview,
  together,
  tables,
  tournament,
  classes,
  stored,
  knocks,
];

const teacher = new Teacher();
for (const panel of PANELS) panel(teacher);
