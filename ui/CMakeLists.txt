# ui/text

# ui/storage

# ui/sound

# ui/phone

# ui/session

# ui/window

# ui/commands and the program
