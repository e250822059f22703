org.tubes.checklist.ChecklistBuilder
