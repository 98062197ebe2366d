"""All the art, as lists of plain shapes. svg.py and ui/canvas.py put the same shapes on screen."""
