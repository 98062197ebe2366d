"""The whole kit as a static web site, where Python runs in the pupil's browser. See docs/site.md."""
