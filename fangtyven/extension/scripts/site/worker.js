// The worker that Python runs in. JupyterLite imports python.js too, and WebKit would run that a second
// time if the worker began with it.
import "./python.js";
