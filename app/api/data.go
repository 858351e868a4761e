package api

func (s *Server) routeData() {}
