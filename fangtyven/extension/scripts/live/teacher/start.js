// The teacher's page begins here.
import { Teacher } from "./teacher.js";

/** @type {((teacher: Teacher) => void)[]} Each adds its tab, in this order. */
const PANELS = [
];

const teacher = new Teacher();
for (const panel of PANELS) panel(teacher);
