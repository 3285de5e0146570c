templates: copied
