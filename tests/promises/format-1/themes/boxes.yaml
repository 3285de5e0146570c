templates: boxes
