org.tubes.pure.PureBuilder
