templates: every-tag
