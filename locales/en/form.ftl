### The labels and hints of the Studio's forms.
