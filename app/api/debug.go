package api

func (s *Server) routeDebug() {}
