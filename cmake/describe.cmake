# Has the program JUDGE write its manual page and completions into FOLDER.
file(MAKE_DIRECTORY "${FOLDER}")
foreach(subject man bash zsh fish)
  execute_process(COMMAND "${JUDGE}" describe ${subject} OUTPUT_FILE "${FOLDER}/${subject}"
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
