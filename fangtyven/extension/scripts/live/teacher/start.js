// The teacher's page begins here.
import { Teacher } from "./teacher.js";
import { together } from "./together.js";

/** @type {((teacher: Teacher) => void)[]} Each adds its tab, in this order. */
const PANELS = [
  together,
];

const teacher = new Teacher();
for (const panel of PANELS) panel(teacher);
