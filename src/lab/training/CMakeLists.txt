target_sources(cathedral_lab PRIVATE gradient.cpp learner.cpp sealed_file.cpp self_play.cpp trainer.cpp)
