org.tubes.impure.ImpureBuilder
