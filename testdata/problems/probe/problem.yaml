title: Print "safe" if every attempt was refused
